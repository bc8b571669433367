apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
  labels:
    app.kubernetes.io/name: kermesse
    app.kubernetes.io/component: ledger
    kermesse/kind: service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: ledger}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kermesse
        app.kubernetes.io/component: ledger
        kermesse/kind: service
    spec:
      containers:
        - name: main
          command: [kermesse, serve, ledger]
          env:
            - name: KERMESSE_DATABASE_URL
              valueFrom: {secretKeyRef: {name: kermesse, key: LEDGER_URL}}
          startupProbe:
            httpGet: {path: /healthz, port: inner}
          resources:
            requests: {cpu: 50m, memory: 128Mi}
            limits: {memory: 512Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: ledger
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: ledger}
  ports:
    - {name: grpc, port: 7000, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: ledger
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: ledger}
