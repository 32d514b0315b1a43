import type { JiraSyncResult } from '@drydock/contracts'
import { useMutation } from '@tanstack/react-query'
import { showFailure, showSuccess } from '../../../lib/api/errors.ts'
import { t, translatePhrase } from '../../../lib/i18n/i18n.ts'

function report({ checked, changed, errors: [failure] }: JiraSyncResult) {
  if (failure) return showFailure(translatePhrase(failure.messagePhrase))
  return showSuccess(
    t(
      '{checked, plural, one {# task} other {# tasks}} checked, {changed, plural, one {# issue} other {# issues}} changed.',
      { checked, changed },
    ),
  )
}

export const useSync = (sync: () => Promise<JiraSyncResult>) =>
  useMutation({ mutationFn: sync, onSuccess: report })
