export { CodeForm } from './CodeForm.tsx'
export { MfaSetupDialog } from './MfaSetupDialog.tsx'
