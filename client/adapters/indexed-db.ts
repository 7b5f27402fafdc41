export const resultOf = <Result>(request: IDBRequest<Result>) =>
  new Promise<Result>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () =>
      reject(request.error ?? new Error('The browser refused to use its storage.'));
  });

export const completionOf = (transaction: IDBTransaction) =>
  new Promise<void>((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () =>
      reject(transaction.error ?? new Error('The browser refused to save.'));
  });

export const databaseOfRoom = (room: string) => `holdfast.${room}`;

export const deleteDatabase = (name: string) => resultOf(indexedDB.deleteDatabase(name));
