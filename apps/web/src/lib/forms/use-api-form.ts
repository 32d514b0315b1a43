import { phraseOfIssue } from '@drydock/contracts'
import { useForm, type FormErrors } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import type { z } from 'zod'
import { explanationOf, fieldProblemsOf, hasStatus, LICENSE_REFUSAL } from '../api/errors.ts'
import { translatePhrase } from '../i18n/i18n.ts'
import { plainProblem } from './plain-problem.ts'

interface ApiFormOptions<Values, Result> {
  initialValues: Values
  /** Checks the values before they are sent. Its paths are the form's field names. */
  schema: z.ZodType
  submit: (values: Values) => Promise<Result>
  onSuccess?: (result: Result) => void
}

/** The form's field for a path of the API's, such as `name` for `projectData.name`. */
const fieldOf = (path: string, values: object) => path.split('.').find((part) => part in values)

/**
 * A form that sends its values to the API. Problems show under their fields, the rest in `error`,
 * and what was typed stays.
 */
export function useApiForm<Values extends Record<string, unknown>, Result>(
  options: ApiFormOptions<Values, Result>,
) {
  const { initialValues, schema, submit, onSuccess } = options
  const [error, setError] = useState<string>()

  const form = useForm<Values>({
    initialValues,
    validate(values) {
      const issues = schema.safeParse(values, { error: plainProblem }).error?.issues ?? []
      return Object.fromEntries(
        issues.toReversed().map((issue) => [issue.path[0], translatePhrase(phraseOfIssue(issue))]),
      )
    },
  })

  /** In a long form the problem may be out of sight. */
  function focusFirstInvalid(errors: FormErrors) {
    const firstInvalid = Object.keys(initialValues).find((field) => field in errors)
    if (firstInvalid) form.getInputNode(firstInvalid)?.focus()
  }

  function showProblems(failure: Error) {
    const problems = Object.entries(fieldProblemsOf(failure))
    const errors: FormErrors = {}
    for (const [path, message] of problems) {
      const field = fieldOf(path, initialValues)
      if (field) errors[field] = message
    }
    form.setErrors(errors)
    focusFirstInvalid(errors)
    const isExplained = problems.length > 0 && Object.keys(errors).length === problems.length
    if (!isExplained && !hasStatus(failure, LICENSE_REFUSAL)) setError(explanationOf(failure))
  }

  const mutation = useMutation({
    mutationFn: submit,
    meta: { showsErrors: true },
    onMutate: () => setError(undefined),
    onError: showProblems,
    onSuccess(result, values) {
      form.resetDirty(values)
      onSuccess?.(result)
    },
  })

  const onSubmit = form.onSubmit((values) => mutation.mutate(values), focusFirstInvalid)

  return { form, onSubmit, error, failure: mutation.error, isPending: mutation.isPending }
}
