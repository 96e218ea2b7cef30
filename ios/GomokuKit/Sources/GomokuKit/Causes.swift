import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

extension Error {
    /// Why it failed, as a word that the core can say in the user's language.
    var causeWord: String {
        if let error = self as? URLError {
            return error.code == .timedOut ? "timed-out" : "no-connection"
        }
        switch (self as? CocoaError)?.code {
        case .fileWriteOutOfSpace: return "no-space"
        case .fileReadNoPermission, .fileWriteNoPermission: return "not-allowed"
        case .fileNoSuchFile, .fileReadNoSuchFile: return "not-found"
        default: return "system-fault"
        }
    }
}
