# Added to every worker's autoscaler.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: any
spec:
  minReplicas: 1
  maxReplicas: 4
  behavior:
    # One slow job is no queue, and an outage of NATS ages jobs that no pod could answer.
    scaleUp:
      stabilizationWindowSeconds: 30
      policies:
        - {type: Pods, value: 2, periodSeconds: 30}
    # The age is near zero whenever there are enough, so step down slowly to find how many.
    scaleDown:
      stabilizationWindowSeconds: 600
      policies:
        - {type: Pods, value: 1, periodSeconds: 300}
