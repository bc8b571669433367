# Added to every pod that runs our image.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      serviceAccountName: kermesse
      # A Service named kermesse-… would otherwise set KERMESSE_* variables in every pod.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: main
          image: kermesse
          env:
            - name: KERMESSE_SERVICE_KEYS
              valueFrom: {secretKeyRef: {name: kermesse, key: SERVICE_KEYS}}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          # The ledger builds its largest workbook here.
          emptyDir: {sizeLimit: 4Gi}
