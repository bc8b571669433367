apiVersion: apps/v1
kind: Deployment
metadata:
  name: campaign
  labels:
    app.kubernetes.io/name: kermesse
    app.kubernetes.io/component: campaign
    kermesse/kind: service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: campaign}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kermesse
        app.kubernetes.io/component: campaign
        kermesse/kind: service
    spec:
      containers:
        - name: main
          command: [kermesse, serve, campaign]
          env:
            - name: KERMESSE_DATABASE_URL
              valueFrom: {secretKeyRef: {name: kermesse, key: CAMPAIGN_URL}}
          startupProbe:
            httpGet: {path: /healthz, port: inner}
          resources:
            requests: {cpu: 150m, memory: 128Mi}
            limits: {memory: 768Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: campaign
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: campaign}
  ports:
    - {name: grpc, port: 7000, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: campaign
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: campaign}
