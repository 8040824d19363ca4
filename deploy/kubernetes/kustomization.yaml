# Copy this folder and make it yours. docs/deploying.md has the steps.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: sayso
resources:
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
images:
  - name: sayso
    newName: your-registry.example/sayso
    newTag: 0.1.0
configMapGenerator:
  - name: sayso-chart
    files: [sayso.yaml]
    options:
      disableNameSuffixHash: true  # Running replicas take up an edit, so it needs no rollout.
