# A Job cannot be edited or run twice: delete it before an upgrade, as docs/kubernetes.md shows.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  labels: {app.kubernetes.io/name: kermesse, app.kubernetes.io/component: migrate}
spec:
  # PostgreSQL may still be starting. A migration is one transaction, so a retry is safe.
  backoffLimit: 10
  ttlSecondsAfterFinished: 3600
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kermesse
        app.kubernetes.io/component: migrate
        kermesse/kind: migration
    spec:
      restartPolicy: Never
      containers:
        - name: main
          command: [kermesse, migrate]
          env:
            - name: KERMESSE_MIGRATION_URL
              valueFrom: {secretKeyRef: {name: kermesse, key: OWNER_URL}}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 384Mi}
