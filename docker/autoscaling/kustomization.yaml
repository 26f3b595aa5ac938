# The fleet, sized by its load: kubectl apply -k docker/autoscaling
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: npuemu

resources:
  - ../fleet
  - autoscaler.yaml

patches:
  # Otherwise each apply would undo the autoscaler's choice.
  - target: { kind: StatefulSet, name: npuemu }
    patch: '[{"op": "remove", "path": "/spec/replicas"}]'
