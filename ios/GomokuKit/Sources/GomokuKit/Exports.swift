import Foundation

/// The files that other apps may be given, in a folder that the system clears.
public enum Exports {
    public static func file(_ name: String) -> URL {
        FileManager.default.temporaryDirectory.appending(path: name)
    }

    /// It blocks.
    public static func write(_ bytes: Data, to name: String, isStart: Bool) throws {
        if isStart { return try bytes.write(to: file(name)) }
        let handle: FileHandle = try FileHandle(forWritingTo: file(name))
        defer { try? handle.close() }
        try handle.seekToEnd()
        try handle.write(contentsOf: bytes)
    }
}
