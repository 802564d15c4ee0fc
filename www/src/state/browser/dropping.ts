// The files in a folder that is dropped on the page.
import { isCourseFile } from "../../engine";

export interface Picked {
  path: string;
  file: File;
}

type WithHandle = DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> };
type Folder = FileSystemHandle & { values(): AsyncIterable<FileSystemHandle> };

const matters = (name: string, isFile: boolean) => (isFile ? isCourseFile(name) : !name.startsWith("."));

async function filesInEntry(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Picked[]];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    const relevant = batch.filter(({ isFile, name }) => matters(name, isFile));
    found.push(...(await Promise.all(relevant.map(filesInEntry))).flat());
  }
}

async function filesInHandle(handle: FileSystemHandle, above = ""): Promise<Picked[]> {
  const path = above + handle.name;
  if (handle.kind === "file") return [{ path, file: await (handle as FileSystemFileHandle).getFile() }];
  const found: Picked[] = [];
  for await (const inner of (handle as Folder).values()) {
    if (matters(inner.name, inner.kind === "file")) found.push(...(await filesInHandle(inner, `${path}/`)));
  }
  return found;
}

/** Both ways in must be asked for while the drop lasts. On a `file://` page Chromium reads only the handle. */
async function filesInItem(item: WithHandle): Promise<Picked[]> {
  const entry = item.webkitGetAsEntry();
  if (!entry) return [];
  const asked = item.getAsFileSystemHandle?.().catch(() => null);
  try {
    return await filesInEntry(entry);
  } catch (error) {
    const handle = await asked;
    if (!handle) throw error;
    return filesInHandle(handle);
  }
}

export const holdsFolder = ({ items }: DataTransfer): boolean =>
  Array.from(items).some((item) => item.webkitGetAsEntry()?.isDirectory);

export const droppedFiles = async ({ items }: DataTransfer): Promise<Picked[]> =>
  (await Promise.all(Array.from(items, filesInItem))).flat();
