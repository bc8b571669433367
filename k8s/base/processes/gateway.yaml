apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  labels:
    app.kubernetes.io/name: kermesse
    app.kubernetes.io/component: gateway
    kermesse/kind: gateway
spec:
  # The players of one gateway have reconnected before the next one leaves.
  minReadySeconds: 30
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: gateway}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kermesse
        app.kubernetes.io/component: gateway
        kermesse/kind: gateway
    spec:
      containers:
        - name: main
          command: [kermesse, serve, gateway]
          env:
            - name: KERMESSE_REDIS_URL
              valueFrom: {secretKeyRef: {name: kermesse, key: REDIS_URL}}
          ports:
            - {name: http, containerPort: 8000}
          # A new gateway takes no player until it has reached every service. Readiness asks
          # less, or an outage of one part would take all gateways away at once.
          startupProbe:
            httpGet: {path: /readyz, port: http}
          resources:
            requests: {cpu: 150m, memory: 128Mi}
            limits: {memory: 768Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: gateway}
  ports:
    - {name: http, port: 8000, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: gateway}
