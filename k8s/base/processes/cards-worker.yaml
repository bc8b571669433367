apiVersion: apps/v1
kind: Deployment
metadata:
  name: cards-worker
  labels:
    app.kubernetes.io/name: kermesse
    app.kubernetes.io/component: cards-worker
    kermesse/kind: worker
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: cards-worker}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kermesse
        app.kubernetes.io/component: cards-worker
        kermesse/kind: worker
    spec:
      containers:
        - name: main
          command: [kermesse, serve, cards-worker]
          startupProbe:
            httpGet: {path: /healthz, port: inner}
          resources:
            requests: {cpu: 50m, memory: 224Mi}
            limits: {memory: 512Mi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: cards-worker
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: cards-worker}
  metrics:
    - type: External
      external:
        metric:
          name: kermesse_job_age_seconds
          selector:
            matchLabels: {worker: cards-worker}
        target: {type: Value, value: 500m}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cards-worker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: cards-worker}
