import { type CallInput, type DiaryPage, getDiary, isApiError } from '@nikhaar/contract';
import { apiQuery, clientOf } from '@nikhaar/shared-ui/data';

/** The diary, for a page that keeps asking. While nothing has changed, the server sends nothing. */
export function diaryQuery(input: CallInput<typeof getDiary>): ReturnType<typeof apiQuery<typeof getDiary>> {
  return {
    ...apiQuery(getDiary, input),
    queryFn(context): Promise<DiaryPage> {
      const known = context.client.getQueryData<DiaryPage>(context.queryKey);
      return clientOf(context)(getDiary, { ...input, headers: { 'if-none-match': known?.version } }).catch(
        (error: unknown) => (known && isApiError(error, 304) ? known : Promise.reject(error)),
      );
    },
  };
}
