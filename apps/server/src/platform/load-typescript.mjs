// In development and tests a worker starts here, since Node cannot run its TypeScript.
import { register } from 'tsx/esm/api'

register()
await import(process.argv[2])
