export { licenseHandlers } from './handlers.ts'
export { ensureFirstLicense, signLicenseAgain } from './install.ts'
