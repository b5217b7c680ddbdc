package glassay.api;

import javax.microedition.khronos.opengles.GL10Ext;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11Ext;
import javax.microedition.khronos.opengles.GL11ExtensionPack;

/** Every GL interface of JSR 239 at once. A static import of this type brings every token into scope. */
public interface Gles extends GL11, GL10Ext, GL11Ext, GL11ExtensionPack, OtherTokens {}
