apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector: {app.kubernetes.io/name: postgres}
  ports:
    - {name: postgres, port: 5432}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
spec:
  serviceName: postgres
  selector:
    matchLabels: {app.kubernetes.io/name: postgres}
  template:
    metadata:
      labels: {app.kubernetes.io/name: postgres}
    spec:
      serviceAccountName: kermesse
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: main
          image: postgres:15
          args: [-c, max_connections=200]
          env:
            # Below the volume's top, which is not ours to own.
            - {name: PGDATA, value: /var/lib/postgresql/data/cluster}
            - name: POSTGRES_PASSWORD
              valueFrom: {secretKeyRef: {name: kermesse, key: POSTGRES_PASSWORD}}
            # For roles.sql, which the image runs once, on an empty volume.
            - name: OWNER_PASSWORD
              valueFrom: {secretKeyRef: {name: kermesse, key: OWNER_PASSWORD}}
            - name: SOCIAL_PASSWORD
              valueFrom: {secretKeyRef: {name: kermesse, key: SOCIAL_PASSWORD}}
            - name: LEDGER_PASSWORD
              valueFrom: {secretKeyRef: {name: kermesse, key: LEDGER_PASSWORD}}
            - name: MATCHMAKING_PASSWORD
              valueFrom: {secretKeyRef: {name: kermesse, key: MATCHMAKING_PASSWORD}}
            - name: CARDS_PASSWORD
              valueFrom: {secretKeyRef: {name: kermesse, key: CARDS_PASSWORD}}
            - name: BATTLE_PASSWORD
              valueFrom: {secretKeyRef: {name: kermesse, key: BATTLE_PASSWORD}}
            - name: CAMPAIGN_PASSWORD
              valueFrom: {secretKeyRef: {name: kermesse, key: CAMPAIGN_PASSWORD}}
          readinessProbe:
            # By TCP, on which it does not listen until roles.sql has run.
            exec: {command: [pg_isready, --host=127.0.0.1, --username=postgres]}
            timeoutSeconds: 3
            periodSeconds: 2
          resources:
            requests: {cpu: 250m, memory: 384Mi}
            limits: {memory: 1Gi}
          ports:
            - {name: postgres, containerPort: 5432}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql/data}
            - {name: roles, mountPath: /docker-entrypoint-initdb.d}
            - {name: sockets, mountPath: /var/run/postgresql}
            - {name: tmp, mountPath: /tmp}
            - {name: shared, mountPath: /dev/shm}
      volumes:
        - {name: roles, configMap: {name: roles}}
        - {name: sockets, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
        # A container's own 64 MiB are too few for parallel queries.
        - {name: shared, emptyDir: {medium: Memory, sizeLimit: 256Mi}}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 5Gi}
