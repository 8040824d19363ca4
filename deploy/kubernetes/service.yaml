apiVersion: v1
kind: Service
metadata:
  name: sayso
spec:
  selector:
    app.kubernetes.io/name: sayso
  ports:
    - name: http
      port: 8470
      targetPort: http
