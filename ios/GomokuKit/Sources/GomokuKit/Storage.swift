import Foundation

/// Bytes under keys. Every operation blocks.
public protocol Storage: Sendable {
    func read(_ key: String) throws -> Data?
    func write(_ bytes: Data, to key: String) throws
    func rename(_ key: String, to newKey: String) throws
}

public struct FileStorage: Storage {
    private let folder: URL

    public init(folder: URL) {
        self.folder = folder
    }

    /// The app's private folder, which backups include.
    public init() {
        let support = FileManager.default.urls(
            for: .applicationSupportDirectory, in: .userDomainMask)
        self.init(folder: support[0].appending(path: "Gomoku"))
    }

    public func read(_ key: String) throws -> Data? {
        do {
            return try Data(contentsOf: folder.appending(path: key))
        } catch CocoaError.fileReadNoSuchFile {
            return nil
        }
    }

    /// A kill at any moment leaves either the old bytes or the new.
    public func write(_ bytes: Data, to key: String) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try bytes.write(to: folder.appending(path: key), options: .atomic)
    }

    public func rename(_ key: String, to newKey: String) throws {
        try FileManager.default.moveItem(
            at: folder.appending(path: key), to: folder.appending(path: newKey))
    }
}
