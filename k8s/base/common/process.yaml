# Added to every Deployment.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  # One pod at a time, and the new one is ready before the old one leaves.
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    spec:
      # KERMESSE_DRAIN_SECONDS, then up to 20 seconds to finish, and 5 to spare.
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: kermesse}
          matchLabelKeys: [pod-template-hash]
      containers:
        - name: main
          envFrom:
            - configMapRef: {name: settings}
          env:
            - name: KERMESSE_NATS_URL
              valueFrom: {secretKeyRef: {name: kermesse, key: NATS_URL}}
          ports:
            - {name: inner, containerPort: 7001}
          startupProbe:
            periodSeconds: 1
            timeoutSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /readyz, port: inner}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 3
          # It asks no server, so an outage of one restarts nothing.
          livenessProbe:
            httpGet: {path: /healthz, port: inner}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
