import { FEATURE_RULES, type Feature, type Plan } from '@drydock/contracts'
import { t } from '../../../lib/i18n/i18n.ts'

export const planNames = (): Record<Plan, string> => ({
  community: t('Community'),
  pentest: t('Pentest'),
  corporate: t('Enterprise'),
})

export function featureName(feature: string): string {
  const noun = feature in FEATURE_RULES ? t(FEATURE_RULES[feature as Feature].noun) : feature
  return noun.charAt(0).toLocaleUpperCase() + noun.slice(1)
}
