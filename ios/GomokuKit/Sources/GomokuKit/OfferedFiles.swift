import Foundation
import GomokuCore

/// A file of another app's. Its size is 0 if that is not known.
public struct ForeignFile: Sendable {
    let name: String
    let size: Int
    let open: @Sendable () throws -> FileHandle

    public init(name: String, size: Int, open: @escaping @Sendable () throws -> FileHandle) {
        self.name = name
        self.size = size
        self.open = open
    }
}

/// The files that the core may read, a piece at a time. Each call blocks.
final class OfferedFiles: @unchecked Sendable {
    private static let pieceBytes: Int = 1 << 20

    /// It guards the rest.
    private let lock: NSLock = NSLock()
    private var waiting: [UInt64: ForeignFile] = [:]
    private var lastId: UInt64 = 0
    /// A handle closes its file when it is let go.
    private var reading: (id: UInt64, handle: FileHandle)?

    func offer(_ files: [ForeignFile]) -> Event {
        lock.lock()
        defer { lock.unlock() }
        var offered: [OfferedFile] = []
        for file in files {
            lastId += 1
            waiting[lastId] = file
            offered.append(
                OfferedFile(id: lastId, name: file.name, size: UInt64(clamping: file.size)))
        }
        return .files(files: offered)
    }

    func read(_ id: UInt64) -> Event {
        lock.lock()
        defer { lock.unlock() }
        do {
            if reading?.id != id {
                guard let file = waiting.removeValue(forKey: id) else {
                    throw CocoaError(.fileNoSuchFile)
                }
                reading = (id, try file.open())
            }
            let bytes: Data = try reading?.handle.read(upToCount: Self.pieceBytes) ?? Data()
            if bytes.isEmpty { reading = nil }
            return .fileRead(file: id, bytes: bytes)
        } catch {
            return .fileFailed(file: id, cause: error.causeWord)
        }
    }
}
