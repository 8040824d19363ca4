apiVersion: apps/v1
kind: Deployment
metadata:
  name: sayso
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      app.kubernetes.io/name: sayso
  template:
    metadata:
      labels:
        app.kubernetes.io/name: sayso
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false  # The Service would add variables named SAYSO_*.
      terminationGracePeriodSeconds: 30  # The pause before the stop, and then the drain.
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: sayso
      containers:
        - name: sayso
          image: sayso
          ports:
            - name: http
              containerPort: 8470
          env:
            - name: SAYSO_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: sayso-database, key: url}
            - name: SAYSO_URL  # The address in links. This one suits `kubectl port-forward`.
              value: http://127.0.0.1:8470
          volumeMounts:
            - name: chart  # No subPath: such a mount never sees an edit.
              mountPath: /var/lib/sayso
              readOnly: true
          startupProbe:  # Migrations run before the first reply.
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:  # Not the bots: an outage at Slack must not take the API down.
            httpGet: {path: "/readyz?only=database", port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            preStop:  # Calls still arrive until every node has heard that the pod is going.
              exec:
                command: [sleep, "5"]
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
      volumes:
        - name: chart
          projected:
            defaultMode: 288  # 0440
            sources:
              - configMap: {name: sayso-chart}
              - secret: {name: sayso-tokens, optional: true}  # Its one key is `.env`.
