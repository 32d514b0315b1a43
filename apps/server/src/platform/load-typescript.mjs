// In development and tests a worker thread starts here, since Node cannot run its TypeScript.
import { workerData } from 'node:worker_threads'
import { register } from 'tsx/esm/api'

register()
await import(workerData)
