// The files in a folder that is dropped on the page.

export interface Picked {
  path: string;
  file: File;
}

/** Without a file it is an empty folder, which may be that of a student who sent nothing. */
export type Dropped = Picked | { path: string; file: null };

const orEmpty = (found: Dropped[], path: string): Dropped[] => (found.length > 0 ? found : [{ path, file: null }]);

type WithHandle = DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> };
type Folder = FileSystemHandle & { values(): AsyncIterable<FileSystemHandle> };

const matters = (name: string, isFile: boolean) => isFile || !/^(\.|__pycache__$|venv$|node_modules$)/.test(name);

async function filesInEntry(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Dropped[]];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return orEmpty(found, entry.fullPath.slice(1));
    const relevant = batch.filter(({ isFile, name }) => matters(name, isFile));
    found.push(...(await Promise.all(relevant.map(filesInEntry))).flat());
  }
}

async function filesInHandle(handle: FileSystemHandle, above = ""): Promise<Dropped[]> {
  const path = above + handle.name;
  if (handle.kind === "file") return [{ path, file: await (handle as FileSystemFileHandle).getFile() }];
  const found: Dropped[] = [];
  for await (const inner of (handle as Folder).values()) {
    if (matters(inner.name, inner.kind === "file")) found.push(...(await filesInHandle(inner, `${path}/`)));
  }
  return orEmpty(found, path);
}

/** Both ways in must be asked for while the drop lasts. On a `file://` page Chromium reads only the handle. */
async function filesInItem(item: WithHandle): Promise<Dropped[]> {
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

export const droppedFiles = async ({ items }: DataTransfer): Promise<Dropped[]> =>
  (await Promise.all(Array.from(items, filesInItem))).flat();
