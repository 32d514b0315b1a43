import { readFile } from 'node:fs/promises'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { readEntitlement } from '../../../access/license.ts'
import { installOwn, installUploaded, removeLicense } from './install.ts'
import { presentInformation, presentLicense } from './present.ts'

export const licenseHandlers = {
  getLicense: presentLicense,

  async uploadLicense(ctx, { file }) {
    await installUploaded(ctx, await readFile(file.path))
    return presentLicense(ctx)
  },

  async issueOwnLicense(ctx) {
    await installOwn(ctx)
    return presentLicense(ctx)
  },

  deleteLicense: removeLicense,

  getLicenseInformation: presentInformation,

  getLicenseExpiry: async (ctx) => (await readEntitlement(ctx)).expiry,
} satisfies SomeHandlers
