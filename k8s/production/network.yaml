# EDIT: where your managed servers are. For one in this cluster, name its namespace instead:
# `to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: nats}}}]`.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-postgres
spec:
  egress:
    - to:
        - ipBlock: {cidr: 10.0.0.0/8}
      ports: [{port: 5432}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-nats
spec:
  egress:
    - to:
        - ipBlock: {cidr: 10.0.0.0/8}
      ports: [{port: 4222}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-redis
spec:
  egress:
    - to:
        - ipBlock: {cidr: 10.0.0.0/8}
      ports: [{port: 6379}]
