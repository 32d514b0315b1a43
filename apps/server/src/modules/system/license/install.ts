import { dayOf, LicenseFile } from '@drydock/contracts'
import { decodeText } from '@drydock/contracts/text'
import { z } from 'zod'
import {
  isGenuine,
  ownIssuerKey,
  signLicense,
  storedLicense,
} from '../../../access/license-file.ts'
import type { Context } from '../../../platform/context.ts'
import { conflict, invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import type { DiscardCredentials } from '../../../platform/secret-key-check.ts'
import { storedSetting } from '../../../platform/settings.ts'

const FIELD = 'license_file'

/** Set once the first licence is in, so that a deleted one does not come back with a restart. */
const firstLicenseIssued = storedSetting('firstLicenseIssued', z.boolean())

async function install(ctx: Context, file: LicenseFile) {
  await storedLicense.write(ctx, file)
  const { licenseType, clientName, endDate } = file.license
  await emit(ctx, 'license.installed', { licenseType, clientName, endDate })
}

function parseFile(bytes: Buffer): LicenseFile {
  try {
    return LicenseFile.parse(JSON.parse(decodeText(bytes)))
  } catch {
    throw invalidField(FIELD, 'This is not a licence file, or it is damaged.')
  }
}

export async function installUploaded(ctx: Context, bytes: Buffer) {
  const file = parseFile(bytes)
  if (!isGenuine(ctx, file)) {
    throw invalidField(
      FIELD,
      'The signature does not match: the file was altered, or comes from an issuer that this instance does not trust.',
    )
  }
  const { startDate, endDate } = file.license
  const today = dayOf(ctx.clock.now())
  if (startDate > today)
    throw invalidField(FIELD, 'This licence starts on {startDate}. Upload it then.', { startDate })
  if (endDate && endDate < today)
    throw invalidField(FIELD, 'This licence expired on {endDate}.', { endDate })
  await install(ctx, file)
}

export async function installOwn(ctx: Context) {
  if (ctx.config.licensePublicKey)
    throw conflict('This instance accepts only licences from the issuer in LICENSE_PUBLIC_KEY.')
  const terms = {
    licenseType: 'enterprise',
    clientName: 'Self-hosted',
    startDate: dayOf(ctx.clock.now()),
    endDate: null,
    seats: null,
    contact: null,
  } as const
  await install(ctx, signLicense(terms, ownIssuerKey(ctx.secrets)))
}

export async function ensureFirstLicense(ctx: Context) {
  if (ctx.config.licensePublicKey || (await firstLicenseIssued.read(ctx))) return
  await firstLicenseIssued.write(ctx, true)
  await installOwn(ctx)
}

export async function removeLicense(ctx: Context) {
  const file = await storedLicense.read(ctx)
  if (!file) return
  await storedLicense.clear(ctx)
  const { licenseType, clientName } = file.license
  await emit(ctx, 'license.deleted', { licenseType, clientName })
}

/** An instance's own signature depends on its secret key, so a new key signs the same terms again. */
export const signLicenseAgain: DiscardCredentials = async (ctx) => {
  const file = await storedLicense.read(ctx)
  if (file && !ctx.config.licensePublicKey)
    await storedLicense.write(ctx, signLicense(file.license, ownIssuerKey(ctx.secrets)))
  return undefined
}
