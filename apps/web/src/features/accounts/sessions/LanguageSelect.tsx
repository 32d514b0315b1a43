import { NativeSelect } from '@mantine/core'
import { Languages } from 'lucide-react'
import { useLanguageOptions } from '../../../lib/api/server-info.ts'
import { ENGLISH, t } from '../../../lib/i18n/i18n.ts'
import { chosenLanguage, switchLanguage } from '../../../lib/i18n/language.ts'

export function LanguageSelect() {
  const options = useLanguageOptions()
  if (options.length < 2) return null
  return (
    <NativeSelect
      aria-label={t('Language')}
      mx="auto"
      size="xs"
      leftSection={<Languages size={14} />}
      data={options}
      defaultValue={chosenLanguage() ?? ENGLISH}
      onChange={({ currentTarget }) => switchLanguage(currentTarget.value)}
    />
  )
}
