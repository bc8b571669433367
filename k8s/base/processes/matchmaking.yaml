apiVersion: apps/v1
kind: Deployment
metadata:
  name: matchmaking
  labels:
    app.kubernetes.io/name: kermesse
    app.kubernetes.io/component: matchmaking
    kermesse/kind: service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: matchmaking}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kermesse
        app.kubernetes.io/component: matchmaking
        kermesse/kind: service
    spec:
      containers:
        - name: main
          command: [kermesse, serve, matchmaking]
          env:
            - name: KERMESSE_DATABASE_URL
              valueFrom: {secretKeyRef: {name: kermesse, key: MATCHMAKING_URL}}
          startupProbe:
            httpGet: {path: /healthz, port: inner}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 512Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: matchmaking
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: matchmaking}
  ports:
    - {name: grpc, port: 7000, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: matchmaking
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: matchmaking}
