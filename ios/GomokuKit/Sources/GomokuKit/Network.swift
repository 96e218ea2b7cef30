import Foundation
import GomokuCore

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

@MainActor
public protocol Network {
    /// Answers once, and never before it returns. Returns what cancels the request.
    func fetch(_ request: HttpRequest, then answer: @escaping @MainActor @Sendable (Event) -> Void)
        -> () -> Void
}

@MainActor
public final class HttpNetwork: Network {
    private let reader: ReplyReader = ReplyReader()
    private let session: URLSession

    public init() {
        let configuration: URLSessionConfiguration = .ephemeral
        configuration.httpShouldSetCookies = false
        configuration.urlCache = nil
        session = URLSession(configuration: configuration, delegate: reader, delegateQueue: nil)
    }

    public func fetch(
        _ request: HttpRequest, then answer: @escaping @MainActor @Sendable (Event) -> Void
    ) -> () -> Void {
        guard let url = URL(string: request.url) else {
            let cause: String = URLError(.badURL).causeWord
            DispatchQueue.main.async { answer(.fetchFailed(id: request.id, cause: cause)) }
            return {}
        }
        var outgoing = URLRequest(url: url)
        outgoing.httpMethod = request.method
        outgoing.httpBody = request.body.map { Data($0.utf8) }
        outgoing.timeoutInterval = Double(request.timeoutMs) / 1000
        outgoing.setValue(request.authorization, forHTTPHeaderField: "Authorization")
        outgoing.setValue("application/json", forHTTPHeaderField: "Content-Type")
        let task: URLSessionDataTask = session.dataTask(with: outgoing)
        reader.expect(Reply(request: request, answer: answer), of: task)
        task.resume()
        return { task.cancel() }
    }
}

private struct Reply {
    let request: HttpRequest
    let answer: @MainActor @Sendable (Event) -> Void
    var body: Data = Data()
}

/// Follows no redirect, and gives up on a reply that is too long.
private final class ReplyReader: NSObject, URLSessionDataDelegate, @unchecked Sendable {
    private let lock: NSLock = NSLock()
    /// By task.
    private var replies: [Int: Reply] = [:]

    func expect(_ reply: Reply, of task: URLSessionTask) {
        lock.withLock { replies[task.taskIdentifier] = reply }
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        let reply: Reply? = lock.withLock {
            replies[dataTask.taskIdentifier]?.body.append(data)
            return replies[dataTask.taskIdentifier]
        }
        if let reply, reply.body.count > Int(reply.request.maxReplyBytes) { dataTask.cancel() }
    }

    func urlSession(
        _ session: URLSession, task: URLSessionTask,
        willPerformHTTPRedirection response: HTTPURLResponse, newRequest request: URLRequest,
        completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        completionHandler(nil)
    }

    func urlSession(
        _ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?
    ) {
        guard let reply = lock.withLock({ replies.removeValue(forKey: task.taskIdentifier) }) else {
            return
        }
        let id: UInt64 = reply.request.id
        let status = UInt16(clamping: (task.response as? HTTPURLResponse)?.statusCode ?? 0)
        let event: Event =
            error.map { .fetchFailed(id: id, cause: $0.causeWord) }
            ?? .fetched(id: id, status: status, body: String(decoding: reply.body, as: UTF8.self))
        DispatchQueue.main.async { reply.answer(event) }
    }
}
