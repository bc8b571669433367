# Added to the Deployments that have a database and a gRPC port.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  # Callers find replicas by DNS, which a cluster may cache for 30 seconds. They must have seen
  # a new pod before an old one leaves.
  minReadySeconds: 40
  template:
    spec:
      containers:
        - name: main
          env:
            - name: KERMESSE_REDIS_URL
              valueFrom: {secretKeyRef: {name: kermesse, key: REDIS_URL}}
          ports:
            - {name: grpc, containerPort: 7000}
