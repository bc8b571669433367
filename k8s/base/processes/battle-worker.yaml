apiVersion: apps/v1
kind: Deployment
metadata:
  name: battle-worker
  labels:
    app.kubernetes.io/name: kermesse
    app.kubernetes.io/component: battle-worker
    kermesse/kind: worker
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: battle-worker}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kermesse
        app.kubernetes.io/component: battle-worker
        kermesse/kind: worker
    spec:
      containers:
        - name: main
          command: [kermesse, serve, battle-worker]
          startupProbe:
            httpGet: {path: /healthz, port: inner}
          resources:
            requests: {cpu: 50m, memory: 224Mi}
            limits: {memory: 512Mi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: battle-worker
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: battle-worker}
  metrics:
    - type: External
      external:
        metric:
          name: kermesse_job_age_seconds
          selector:
            matchLabels: {worker: battle-worker}
        target: {type: Value, value: 500m}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: battle-worker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: battle-worker}
