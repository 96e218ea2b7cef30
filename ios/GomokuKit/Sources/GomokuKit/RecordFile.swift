import Foundation
import GomokuCore

/// Files that come from other apps, or go to them.
public enum RecordFile {
    /// Enough for the core to take a file, or to see that it is too large.
    public static let limit: Int = Int(maxRecordBytes()) + 1

    public static func read(_ file: URL, atMost limit: Int = limit) throws -> Data {
        let handle = try FileHandle(forReadingFrom: file)
        defer { try? handle.close() }
        return try handle.read(upToCount: limit) ?? Data()
    }

    /// A file for the share sheet, in a folder that the system clears.
    public static func offer(_ bytes: Data, as name: String) throws -> URL {
        let file: URL = FileManager.default.temporaryDirectory.appending(path: name)
        try bytes.write(to: file, options: .atomic)
        return file
    }
}
