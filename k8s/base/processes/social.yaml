apiVersion: apps/v1
kind: Deployment
metadata:
  name: social
  labels:
    app.kubernetes.io/name: kermesse
    app.kubernetes.io/component: social
    kermesse/kind: service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: social}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kermesse
        app.kubernetes.io/component: social
        kermesse/kind: service
    spec:
      containers:
        - name: main
          command: [kermesse, serve, social]
          env:
            - name: KERMESSE_DATABASE_URL
              valueFrom: {secretKeyRef: {name: kermesse, key: SOCIAL_URL}}
          startupProbe:
            httpGet: {path: /healthz, port: inner}
          resources:
            requests: {cpu: 100m, memory: 160Mi}
            limits: {memory: 512Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: social
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: social}
  ports:
    - {name: grpc, port: 7000, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: social
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: social}
