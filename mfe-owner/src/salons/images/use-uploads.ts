import {
  ApiError,
  createClient,
  IMAGE_TOO_LARGE,
  isApiError,
  type KeyHeader,
  MAX_IMAGE_BYTES,
  NOT_AN_IMAGE,
  type uploadImage,
  type uploadMemberPhoto,
  type uploadMemberWork,
} from '@nikhaar/contract';
import { errorMessage } from '@nikhaar/shared-ui';
import { toastDone } from '@nikhaar/shared-ui/dashboard';
import { newRequestKey, refresh } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { progressTransport } from './progress-transport';
import { shrinkPhoto } from './shrink-photo';

/** The call that takes the images, and the salon or member that it is for. */
export interface UploadTarget {
  call: typeof uploadImage | typeof uploadMemberPhoto | typeof uploadMemberWork;
  id: number;
  doneText?: string;
}

interface Progress {
  label: string;
  /** From 0 to 1. */
  share: number;
}

interface Failure {
  name: string;
  title: string;
  text: string;
}

interface Uploads {
  progress: Progress | null;
  /** The files of the last batch that were not stored. */
  failures: Failure[];
  upload: (files: File[]) => Promise<void>;
}

const TITLES: Record<string, string> = {
  invalid_file_type: 'Invalid file type',
  too_large: 'File too large',
};

function explain(error: unknown): Omit<Failure, 'name'> {
  return {
    title: (isApiError(error) && TITLES[error.code]) || 'Upload failed',
    text: errorMessage(error, 'There was an error uploading your image'),
  };
}

/** The key of each file that is not known to be stored. Choosing that file again is a retry. */
const unanswered = new Map<string, KeyHeader>();

async function send(
  { call, id }: UploadTarget,
  chosen: File,
  onProgress: (share: number) => void,
): Promise<void> {
  const file = await shrinkPhoto(chosen);
  // The server would refuse it too, but only after the wait.
  if (file.size > MAX_IMAGE_BYTES) {
    throw file.type && !file.type.startsWith('image/')
      ? new ApiError(400, { code: 'invalid_file_type', message: NOT_AN_IMAGE })
      : new ApiError(413, { code: 'too_large', message: IMAGE_TOO_LARGE });
  }
  const which = `${call.path} ${id} ${chosen.size} ${chosen.name}`;
  const headers = unanswered.get(which) ?? newRequestKey();
  unanswered.set(which, headers);
  await createClient(progressTransport(onProgress))(call, { params: { id }, headers, file });
  unanswered.delete(which);
}

/** Uploads files one after another. One that fails does not stop the rest. */
export function useUploads(target: UploadTarget): Uploads {
  const queryClient = useQueryClient();
  const [progress, setProgress] = useState<Progress | null>(null);
  const [failures, setFailures] = useState<Failure[]>([]);

  async function upload(files: File[]): Promise<void> {
    if (progress) return;
    setFailures([]);
    for (const [index, file] of files.entries()) {
      const label = files.length > 1 ? `${file.name} (${index + 1} of ${files.length})` : file.name;
      setProgress({ label, share: 0 });
      try {
        await send(target, file, (share) => setProgress({ label, share }));
        await refresh(queryClient, target.call.changes);
        toastDone({ title: 'Image uploaded', text: target.doneText });
      } catch (error) {
        toast({ kind: 'error', ...explain(error) });
        setFailures((earlier) => [...earlier, { name: file.name, ...explain(error) }]);
      }
    }
    setProgress(null);
  }

  return { progress, failures, upload };
}
