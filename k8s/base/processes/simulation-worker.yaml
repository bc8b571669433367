apiVersion: apps/v1
kind: Deployment
metadata:
  name: simulation-worker
  labels:
    app.kubernetes.io/name: kermesse
    app.kubernetes.io/component: simulation-worker
    kermesse/kind: worker
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: simulation-worker}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kermesse
        app.kubernetes.io/component: simulation-worker
        kermesse/kind: worker
    spec:
      containers:
        - name: main
          command: [kermesse, serve, simulation-worker]
          startupProbe:
            httpGet: {path: /healthz, port: inner}
          resources:
            requests: {cpu: 200m, memory: 96Mi}
            limits: {memory: 512Mi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: simulation-worker
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: simulation-worker}
  metrics:
    - type: External
      external:
        metric:
          name: kermesse_job_age_seconds
          selector:
            matchLabels: {worker: simulation-worker}
        target: {type: Value, value: 500m}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: simulation-worker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: simulation-worker}
