package co.legajo.assembly.api;

import co.legajo.boxing.api.CajasResource;
import co.legajo.boxing.api.RotulosResource;
import co.legajo.calendar.api.CalendarioResource;
import co.legajo.casefile.api.AccesoResource;
import co.legajo.casefile.api.DescargaResource;
import co.legajo.casefile.api.ExpedientesResource;
import co.legajo.casefile.api.LectoresResource;
import co.legajo.casefile.api.ReservasResource;
import co.legajo.casefile.api.SubserieLectoresResource;
import co.legajo.casefile.api.TrdLectoresResource;
import co.legajo.casefile.api.TrdVigenciaResource;
import co.legajo.citizen.api.ChannelSettingsResource;
import co.legajo.content.api.ArchivosResource;
import co.legajo.correspondence.api.CorrespondenceSettingsResource;
import co.legajo.correspondence.api.InformesResource;
import co.legajo.correspondence.api.PlantillasResource;
import co.legajo.correspondence.api.PrincipalsResource;
import co.legajo.correspondence.api.TramitesResource;
import co.legajo.correspondence.api.WorkflowsResource;
import co.legajo.credentials.api.CredencialesResource;
import co.legajo.credentials.api.PasswordRecoveryResource;
import co.legajo.credentials.api.SecondFactorResource;
import co.legajo.disposal.api.DisposalSettingsResource;
import co.legajo.disposal.api.LapidaResource;
import co.legajo.disposal.api.LotesResource;
import co.legajo.disposal.api.MuestrasResource;
import co.legajo.disposal.api.OposicionesResource;
import co.legajo.documents.api.ChequeoResource;
import co.legajo.documents.api.DocumentosResource;
import co.legajo.documents.api.PiezasResource;
import co.legajo.filing.api.RadicadosResource;
import co.legajo.fixity.api.IntegridadResource;
import co.legajo.identity.api.AuthResource;
import co.legajo.identity.api.BearerTokens;
import co.legajo.identity.api.RecoveryResource;
import co.legajo.identity.api.SecuritySettingsResource;
import co.legajo.inventory.api.TransferenciasResource;
import co.legajo.kernel.http.JsonApplication;
import co.legajo.lending.api.OutstandingLoansResource;
import co.legajo.lending.api.PrestamosResource;
import co.legajo.lending.api.SolicitudesDePrestamoResource;
import co.legajo.mail.api.BuzonesResource;
import co.legajo.mcp.api.McpResource;
import co.legajo.notification.api.NotificacionesResource;
import co.legajo.notification.api.NotificationSettingsResource;
import co.legajo.orchestration.api.ExecutionsResource;
import co.legajo.orchestration.api.FlowsResource;
import co.legajo.orchestration.api.RequestsResource;
import co.legajo.organization.api.AusenciasResource;
import co.legajo.organization.api.DependenciasImportResource;
import co.legajo.organization.api.DependenciasResource;
import co.legajo.organization.api.PuestaEnMarchaResource;
import co.legajo.organization.api.UsuariosImportResource;
import co.legajo.organization.api.UsuariosResource;
import co.legajo.orphans.api.HuerfanosResource;
import co.legajo.outbox.api.EventosResource;
import co.legajo.packaging.api.AipResource;
import co.legajo.paper.api.FuidResource;
import co.legajo.paper.api.PapelResource;
import co.legajo.platform.api.TenantsResource;
import co.legajo.postal.api.EnviosResource;
import co.legajo.postal.api.OperadoresResource;
import co.legajo.publication.api.DocumentoVersionesPublicasResource;
import co.legajo.publication.api.PublicacionResource;
import co.legajo.publication.api.VersionesPublicasResource;
import co.legajo.register.api.FilingSettingsResource;
import co.legajo.register.api.NormasResource;
import co.legajo.restore.api.RestauracionResource;
import co.legajo.retention.api.SubseriesResource;
import co.legajo.retention.api.TrdBorradoresResource;
import co.legajo.retention.api.TrdResource;
import co.legajo.scheduling.api.JobsResource;
import co.legajo.sealing.api.AuditExportResource;
import co.legajo.sealing.api.FirmasResource;
import co.legajo.search.api.BusquedaResource;
import co.legajo.search.api.TextoResource;
import co.legajo.shelf.api.UbicacionesResource;
import co.legajo.tenant.api.DemoResource;
import co.legajo.tenant.api.StaffVerdict;
import co.legajo.trail.api.AuditoriaResource;
import co.legajo.worklist.api.PendientesResource;
import co.legajo.worklist.api.SituacionesResource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.ApplicationPath;
import java.util.Set;
import org.eclipse.microprofile.auth.LoginConfig;

/** The authenticated API. It is a CDI bean because the server looks for its login only on those. */
@ApplicationScoped
@LoginConfig(authMethod = "MP-JWT")
@ApplicationPath("/api/v1")
public class StaffApi extends JsonApplication {
  @Override
  protected Set<Class<?>> ownClasses() {
    return Set.of(
        BearerTokens.class,
        StaffVerdict.class,
        AuthResource.class,
        PasswordRecoveryResource.class,
        SecondFactorResource.class,
        SecuritySettingsResource.class,
        CredencialesResource.class,
        UsuariosResource.class,
        DependenciasResource.class,
        AusenciasResource.class,
        PuestaEnMarchaResource.class,
        DependenciasImportResource.class,
        UsuariosImportResource.class,
        TenantsResource.class,
        RecoveryResource.class,
        DemoResource.class,
        JobsResource.class,
        AuditoriaResource.class,
        AuditExportResource.class,
        ArchivosResource.class,
        CalendarioResource.class,
        TrdResource.class,
        TrdBorradoresResource.class,
        SubseriesResource.class,
        RadicadosResource.class,
        FilingSettingsResource.class,
        NormasResource.class,
        BuzonesResource.class,
        TramitesResource.class,
        PrincipalsResource.class,
        WorkflowsResource.class,
        PlantillasResource.class,
        InformesResource.class,
        CorrespondenceSettingsResource.class,
        FlowsResource.class,
        RequestsResource.class,
        ExecutionsResource.class,
        BusquedaResource.class,
        TextoResource.class,
        McpResource.class,
        ExpedientesResource.class,
        PiezasResource.class,
        DocumentosResource.class,
        ChequeoResource.class,
        DescargaResource.class,
        NotificacionesResource.class,
        EventosResource.class,
        OperadoresResource.class,
        EnviosResource.class,
        NotificationSettingsResource.class,
        ChannelSettingsResource.class,
        AipResource.class,
        IntegridadResource.class,
        HuerfanosResource.class,
        FirmasResource.class,
        InstalacionResource.class,
        PrestamosResource.class,
        PublicacionResource.class,
        VersionesPublicasResource.class,
        DocumentoVersionesPublicasResource.class,
        OutstandingLoansResource.class,
        AccesoResource.class,
        LectoresResource.class,
        SubserieLectoresResource.class,
        TrdLectoresResource.class,
        TrdVigenciaResource.class,
        ReservasResource.class,
        FuidResource.class,
        PapelResource.class,
        SolicitudesDePrestamoResource.class,
        UbicacionesResource.class,
        CajasResource.class,
        RotulosResource.class,
        SituacionesResource.class,
        PendientesResource.class,
        TransferenciasResource.class,
        LotesResource.class,
        OposicionesResource.class,
        MuestrasResource.class,
        LapidaResource.class,
        RestauracionResource.class,
        DisposalSettingsResource.class);
  }
}
