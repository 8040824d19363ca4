apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sayso
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow  # A database outage must not hold up the draining of a node.
  selector:
    matchLabels:
      app.kubernetes.io/name: sayso
