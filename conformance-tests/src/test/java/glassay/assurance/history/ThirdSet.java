package glassay.assurance.history;

import java.util.List;

/** A third thirty bugs from the histories of real ports. */
final class ThirdSet {
    private ThirdSet() {}

    static List<PortFault> all() {
        return List.of(
                ThirdCacheFaults.combinerChangeKeepsOldShader(),
                ThirdCacheFaults.environmentModeWaitsForTextureCall(),
                ThirdCacheFaults.currentColorWaitsForOtherUniform(),
                ThirdCacheFaults.poppedMatrixWaitsForOtherUniform(),
                ThirdCacheFaults.matrixQueryDependsOnMode(),
                ThirdFramebufferFaults.newAttachmentMissesOpenScene(),
                ThirdFramebufferFaults.smallTargetShrinksScissorBox(),
                ThirdFramebufferFaults.viewportInFramebufferObjectCountsFromTop(),
                ThirdFramebufferFaults.windowClipIsMeasuredByViewport(),
                ThirdFragmentFaults.stencilMaskWaitsForOtherStencilCall(),
                ThirdFragmentFaults.maskedStencilClearIsSkipped(),
                ThirdFragmentFaults.stencilClearOverrunsOddEdge(),
                ThirdFragmentFaults.stencilOrderNeedsTopMaskBit(),
                ThirdFragmentFaults.depthIsWrittenBeforeAlphaTest(),
                ThirdTextureFaults.subImageOvertakesQueuedDraws(),
                ThirdTextureFaults.subImageRowsStepByStoredTexelSize(),
                ThirdTextureFaults.subImageStoresLuminanceAsAlpha(),
                ThirdTextureFaults.automaticMipmapsWaitForCompleteTexture(),
                ThirdTextureFaults.nameDeletedTwiceIsGeneratedTwice(),
                ThirdTextureFaults.deletedTextureStaysOnOtherUnits(),
                ThirdEnvironmentFaults.replaceTakesAlphaOfOpaqueTexture(),
                ThirdEnvironmentFaults.scalesOutliveCombineMode(),
                ThirdEnvironmentFaults.unitAfterGapSamplesBlack(),
                ThirdVertexFaults.firstIsIgnoredForBufferObjects(),
                ThirdVertexFaults.onlyFloatCoordinatesArePassedOn(),
                ThirdVertexFaults.longFanLosesItsCentre(),
                ThirdVertexFaults.pointsAndLinesAreCulled(),
                ThirdVertexFaults.rotationAxisIsNormalizedTooLate(),
                ThirdVertexFaults.lightsUseColorOfLastVertex(),
                ThirdVertexFaults.negativeLightingColorsAreZero());
    }
}
