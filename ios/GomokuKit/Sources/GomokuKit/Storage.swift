import Foundation
import GomokuCore

/// Bytes under keys, and the library's store. Every operation blocks.
public protocol Storage: Sendable {
    func read(_ key: String) throws -> Data?
    func write(_ bytes: Data, to key: String) throws
    func rename(_ key: String, to newKey: String) throws
    func remove(_ key: String) throws
    func list() throws -> [String]
    func transact(_ transaction: GomokuCore.Transaction) -> Event
}

public struct FileStorage: Storage {
    private let folder: URL
    private let library: LibraryStore

    public init(folder: URL) {
        self.folder = folder
        self.library = LibraryStore(folder: folder.path(percentEncoded: false))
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

    public func remove(_ key: String) throws {
        do {
            try FileManager.default.removeItem(at: folder.appending(path: key))
        } catch CocoaError.fileNoSuchFile {}
    }

    public func list() throws -> [String] {
        let path: String = folder.path(percentEncoded: false)
        guard FileManager.default.fileExists(atPath: path) else { return [] }
        return try FileManager.default.contentsOfDirectory(atPath: path)
    }

    public func transact(_ transaction: GomokuCore.Transaction) -> Event {
        library.run(transaction: transaction)
    }
}
