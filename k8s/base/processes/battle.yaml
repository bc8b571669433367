apiVersion: apps/v1
kind: Deployment
metadata:
  name: battle
  labels:
    app.kubernetes.io/name: kermesse
    app.kubernetes.io/component: battle
    kermesse/kind: service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: battle}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kermesse
        app.kubernetes.io/component: battle
        kermesse/kind: service
    spec:
      containers:
        - name: main
          command: [kermesse, serve, battle]
          env:
            - name: KERMESSE_DATABASE_URL
              valueFrom: {secretKeyRef: {name: kermesse, key: BATTLE_URL}}
          startupProbe:
            httpGet: {path: /healthz, port: inner}
          resources:
            requests: {cpu: 200m, memory: 160Mi}
            limits: {memory: 768Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: battle
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: battle}
  ports:
    - {name: grpc, port: 7000, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: battle
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: battle}
