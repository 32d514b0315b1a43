import { TextInput } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { Search } from 'lucide-react'
import { useState } from 'react'
import { useAddressQuery } from '../lib/use-address-query.ts'

const TYPING_PAUSE_MS = 250

/** A search field whose text is the `q` of the address. */
export function AddressSearch({ label }: { label: string }) {
  const { query, change } = useAddressQuery()
  const [draft, setDraft] = useState<string>()
  const search = useDebouncedCallback(
    (q: string) => change({ q, offset: null }, { replace: true }),
    TYPING_PAUSE_MS,
  )
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={15} />}
      flex="1 1 14rem"
      maw={360}
      maxLength={256}
      value={draft ?? query.get('q') ?? ''}
      onChange={({ currentTarget: { value } }) => {
        setDraft(value)
        search(value)
      }}
      onBlur={() => {
        search.flush()
        setDraft(undefined)
      }}
    />
  )
}
