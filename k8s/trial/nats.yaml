apiVersion: v1
kind: Service
metadata:
  name: nats
spec:
  selector: {app.kubernetes.io/name: nats}
  ports:
    - {name: nats, port: 4222}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nats
spec:
  # Two at once would each have half of the clients.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/name: nats}
  template:
    metadata:
      labels: {app.kubernetes.io/name: nats}
    spec:
      serviceAccountName: kermesse
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: main
          image: nats:2.10
          args: [--port, "4222", --user, kermesse, --pass, $(NATS_PASSWORD)]
          env:
            - name: NATS_PASSWORD
              valueFrom: {secretKeyRef: {name: kermesse, key: NATS_PASSWORD}}
          readinessProbe:
            tcpSocket: {port: nats}
            periodSeconds: 2
          resources:
            requests: {cpu: 50m, memory: 32Mi}
            limits: {memory: 256Mi}
          ports:
            - {name: nats, containerPort: 4222}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
