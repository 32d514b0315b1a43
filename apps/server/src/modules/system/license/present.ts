import { FEATURE_RULES, FEATURES, type License, type LicenseInformation } from '@drydock/contracts'
import { readEntitlement } from '../../../access/license.ts'
import { USAGE, type CountedFeature } from '../../../access/usage.ts'
import type { Services } from '../../../platform/context.ts'
import { readSystemSettings } from '../../../platform/settings.ts'

export async function presentLicense(services: Services): Promise<License> {
  const { terms, plan, expiry, limitOf } = await readEntitlement(services)
  const usage: License['usage'] = []
  for (const feature of Object.keys(USAGE) as CountedFeature[])
    usage.push({ feature, used: await USAGE[feature](services), limit: limitOf(feature) })
  return {
    ...expiry,
    plan,
    isInstalled: terms !== undefined,
    isOwnIssuer: !services.config.licensePublicKey,
    licenseType: terms?.licenseType ?? 'community',
    clientName: terms?.clientName ?? null,
    startDate: terms?.startDate ?? null,
    usage,
  }
}

/** Without the usage, which would count what the caller may not see. */
export async function presentInformation(services: Services): Promise<LicenseInformation> {
  const { terms, plan, expiry, limitOf } = await readEntitlement(services)
  const parametersOf = (scope: 'common' | 'project') =>
    Object.fromEntries(
      FEATURES.filter((feature) => FEATURE_RULES[feature].scope === scope).map((feature) => {
        const limit = limitOf(feature)
        const { isVisible } = FEATURE_RULES[feature]
        return [feature, { isAvailable: limit !== 0, isVisible, limit }]
      }),
    )
  return {
    ...expiry,
    plan,
    contact: (await readSystemSettings(services)).contactLink || (terms?.contact ?? null),
    commonParameters: parametersOf('common'),
    projectParameters: parametersOf('project'),
  }
}
