package glassay.agent.midp;

import glassay.agent.Device;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.SocketConnection;

/** MIDP's socket, which stays open until both its streams are closed too. */
final class SocketLink implements Device.Link {
    private final SocketConnection socket;
    private final InputStream in;
    private final OutputStream out;

    SocketLink(String address) throws IOException {
        socket = (SocketConnection) Connector.open("socket://" + address);
        try {
            // With Nagle's algorithm, the last answers before a crash would still be here. MicroEmulator has the option
            // the wrong way round.
            boolean isInverted =
                    String.valueOf(System.getProperty("microedition.platform")).startsWith("MicroEmulator");
            socket.setSocketOption(SocketConnection.DELAY, isInverted ? 1 : 0);
        } catch (IllegalArgumentException notOnThisDevice) {
            // Then it is only slower.
        }
        in = socket.openInputStream();
        out = socket.openOutputStream();
    }

    public InputStream in() {
        return in;
    }

    public OutputStream out() {
        return out;
    }

    public void close() {
        for (int part = 0; part < 3; part++) {
            try {
                if (part == 0) {
                    socket.close();
                } else if (part == 1) {
                    in.close();
                } else {
                    out.close();
                }
            } catch (IOException alreadyBroken) {
                // The other parts must still be closed.
            }
        }
    }
}
