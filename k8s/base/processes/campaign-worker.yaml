apiVersion: apps/v1
kind: Deployment
metadata:
  name: campaign-worker
  labels:
    app.kubernetes.io/name: kermesse
    app.kubernetes.io/component: campaign-worker
    kermesse/kind: worker
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: campaign-worker}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kermesse
        app.kubernetes.io/component: campaign-worker
        kermesse/kind: worker
    spec:
      containers:
        - name: main
          command: [kermesse, serve, campaign-worker]
          startupProbe:
            httpGet: {path: /healthz, port: inner}
          resources:
            requests: {cpu: 50m, memory: 64Mi}
            limits: {memory: 512Mi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: campaign-worker
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: campaign-worker}
  metrics:
    - type: External
      external:
        metric:
          name: kermesse_job_age_seconds
          selector:
            matchLabels: {worker: campaign-worker}
        target: {type: Value, value: "2"}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: campaign-worker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: campaign-worker}
