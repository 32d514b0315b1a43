export { FirstSteps } from './FirstSteps.tsx'
export { useFirstSteps } from './use-first-steps.ts'
