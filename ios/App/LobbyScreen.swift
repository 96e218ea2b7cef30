import GomokuCore
import GomokuKit
import SwiftUI

struct LobbyScreen: View {
    let lobby: LobbyView
    let model: AppModel

    var body: some View {
        VStack(spacing: 0) {
            GeometryReader { (window: GeometryProxy) in
                ScrollView {
                    words.padding(16).frame(maxWidth: .infinity, minHeight: window.size.height)
                }
            }
            Choices(buttons: lobby.choices, model: model).padding(12)
        }
        .frame(maxWidth: 560)
        .navigationTitle(Text(verbatim: lobby.title))
        .toolbar {
            ToolbarItem(placement: .cancellationAction) {
                SymbolButton(button: model.back, symbol: "chevron.backward", model: model)
            }
        }
    }

    private var words: some View {
        VStack(spacing: 12) {
            if lobby.isBusy { ProgressView() }
            if let banner = lobby.banner { SketchPicture(sketch: banner, width: 240) }
            StatusPanel(status: lobby.status, isOver: false)
            if let subtitle = lobby.subtitle { Text(verbatim: subtitle).font(.headline) }
            if let invitation = lobby.invitation {
                MarksView(marks: CodeDrawing.marks(invitation, side: 232), size: Spot(232, 232))
                    .accessibilityElement(children: .ignore)
                    .accessibilityLabel(Text(verbatim: invitation.codeLabel))
                Text(verbatim: invitation.link).font(.subheadline)
            }
        }
        .multilineTextAlignment(.center)
    }
}
