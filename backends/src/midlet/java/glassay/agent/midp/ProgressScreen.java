package glassay.agent.midp;

import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.StringItem;
import javax.microedition.lcdui.game.GameCanvas;

/** Shows what the agent is doing. An implementation without pbuffers gets a canvas in the form's place. */
final class ProgressScreen {
    private static final int MILLIS_BETWEEN_UPDATES = 500;
    private static final int POLLS_FOR_THE_CANVAS = 100;
    private static final int POLL_MILLIS = 20;

    private final Display display;
    private final Form form = new Form("glassay");
    private final StringItem status = new StringItem(null, "Starting.");
    private final StringItem count = new StringItem("Scripts", "0");
    private Window window;
    private long updated;

    private static final class Window extends GameCanvas {
        final Graphics graphics = getGraphics();

        Window() {
            super(true);
        }
    }

    ProgressScreen(Display display, CommandListener exit) {
        this.display = display;
        form.append(status);
        form.append(count);
        form.addCommand(new Command("Exit", Command.EXIT, 1));
        form.setCommandListener(exit);
        display.setCurrent(form);
    }

    void show(String text) {
        System.out.println("glassay agent: " + text);
        status.setText(text);
        display.setCurrent(form);
    }

    /** Called between scripts, when the canvas is free. */
    void progress(int scripts) {
        long now = System.currentTimeMillis();
        if (Math.abs(now - updated) < MILLIS_BETWEEN_UPDATES) {
            return;
        }
        updated = now;
        count.setText(String.valueOf(scripts));
        if (window != null) {
            Graphics graphics = window.graphics;
            graphics.setColor(0);
            graphics.fillRect(0, 0, window.getWidth(), window.getHeight());
            graphics.setColor(0xFFFFFF);
            graphics.drawString("Scripts: " + scripts, 0, 0, Graphics.TOP | Graphics.LEFT);
            window.flushGraphics();
        }
    }

    Graphics window() throws InterruptedException {
        if (window == null) {
            window = new Window();
        }
        if (display.getCurrent() != window) {
            display.setCurrent(window);
            for (int i = 0; i < POLLS_FOR_THE_CANVAS && !window.isShown(); i++) {
                Thread.sleep(POLL_MILLIS);
            }
        }
        return window.graphics;
    }
}
