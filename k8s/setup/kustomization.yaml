# roles.sql, for the trial's PostgreSQL to run at its first start.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

configMapGenerator:
  - name: roles
    files: [roles.sql]
